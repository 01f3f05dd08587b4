import type en from './en.ts';

export default {
  title: 'Fila de espera',
  nobody: 'Ninguém está esperando pista',
  comeToDesk: 'Venha à recepção',
  seated: 'Vá para a sua pista',
  queue: 'Aguardando',
  noQueue: 'Ninguém mais está esperando.',
  estimates: 'A espera é uma estimativa, e a ordem de chamada pode variar.',
  lanes: (lanes) => `${lanes.length === 1 ? 'Pista' : 'Pistas'} ${lanes.join(', ')}`,
  soon: 'em breve',
  about: (hours, minutes) => `cerca de ${hours === 0 ? `${minutes} min` : `${hours}h${minutes || ''}`}`,
  over: (hours) => `mais de ${hours}h`,
  noEstimate: 'sem previsão',
  ticket: (number) => `Senha ${number}`,
  place: (place) =>
    place === 1
      ? 'Vocês são os próximos'
      : place === 2
        ? '1 grupo na sua frente'
        : `${place - 1} grupos na sua frente`,
  expected: (wait) => `Sua vez: ${wait}`,
  keepOpen:
    'A espera é uma estimativa, então fique por perto. Deixe esta página aberta: ela avisa quando sua senha for chamada.',
  yourTurn: 'Sua senha foi chamada.',
  ready: (lanes) => (lanes === 1 ? 'Sua pista está pronta.' : 'Suas pistas estão prontas.'),
  notListed: 'Esta senha não está na fila',
  askDesk:
    'Ela recebeu uma pista há algum tempo, ou foi retirada. Se ainda está esperando, fale com a recepção.',
  otherDay: 'Esta senha é de outro dia',
  ofDay: (day) => `Ela é de ${day}. Peça uma nova na recepção.`,
  noTicket: 'Isto não é uma senha',
  checkLink: 'Confira se o link foi copiado inteiro, ou fale com a recepção.',
  wholeList: 'Ver a fila inteira',
} satisfies typeof en;
