import { words } from '#web/browser/language.ts';

/** Each setting's label, and the line that explains it. */
export const settings = words({
  en: {
    name: ['Name', 'As screens and sheets show it.'],
    id: ['Short name', "It goes in the league's address, and cannot change: letters, digits, - or _."],
    teams: ['Teams', 'With an odd number, one has a bye each week.'],
    teamSize: ['Bowlers in a line-up', 'A team may have more, and take turns.'],
    games: ['Games a week', 'Together they are the series.'],
    weeks: ['Weeks', 'Every team meets every other, round after round.'],
    lanes: ['Lanes', 'Such as 1-8, taken two by two. Leave it empty to type all scores in.'],
    positionRounds: ['Position rounds', 'Weeks in which first meets second, and so on. Such as 8, 16.'],
    segmentStarts: ['Standings start again in weeks', 'For a split season. Averages carry on.'],
    method: ['Handicap', 'Pins that are added for those with lower averages.'],
    base: ['Base', 'A handicap is a share of the base less the average.'],
    percent: ['Percent', 'With 90% of 220, an average of 170 gets 45.'],
    most: ['Greatest handicap', "A bowler's is never more. Leave it empty for no cap."],
    enteringGames: ['Games on the entering average', "After so many, the league's own average takes over."],
    absentPenalty: ["Absentee's penalty", 'An absentee scores their average less this.'],
    vacancyScore: ['Vacancy score', 'What a position with nobody in it scores.'],
    legalLineUp: [
      'Legal line-up',
      'With fewer present, a team forfeits the game. Empty means half, rounded up.',
    ],
    earningMargin: [
      'Margin for earning points',
      "With no opponent, points go to a total within this of each bowler's average.",
    ],
    teamGame: ["A team's game", 'To the higher total with handicap. A tie splits it.'],
    teamSeries: ["A team's series", "To the higher total of the week's games."],
    bowlerGame: ["A bowler's game", 'Against the bowler in the same position.'],
    bowlerSeries: ["A bowler's series", "The same, for the week's games together."],
  },
  pt: {
    name: ['Nome', 'Como aparece nas telas e nas folhas.'],
    id: ['Nome curto', 'Vai no endereço da liga e não muda: letras, algarismos, - ou _.'],
    teams: ['Equipes', 'Com um número ímpar, uma folga a cada semana.'],
    teamSize: ['Jogadores por escalação', 'Uma equipe pode ter mais, que se revezam.'],
    games: ['Partidas por semana', 'Juntas, elas são a série.'],
    weeks: ['Semanas', 'Todas as equipes se enfrentam, turno após turno.'],
    lanes: ['Pistas', 'Como 1-8, de duas em duas. Deixe vazio para só digitar os placares.'],
    positionRounds: [
      'Rodadas de posições',
      'Semanas em que o primeiro enfrenta o segundo, e assim por diante. Como 8, 16.',
    ],
    segmentStarts: [
      'A classificação recomeça nas semanas',
      'Para uma temporada dividida. As médias continuam.',
    ],
    method: ['Handicap', 'Pinos somados para quem tem média mais baixa.'],
    base: ['Base', 'O handicap é uma parte da base menos a média.'],
    percent: ['Porcentagem', 'Com 90% de 220, uma média de 170 recebe 45.'],
    most: ['Handicap máximo', 'O de um jogador nunca passa disso. Deixe vazio para não limitar.'],
    enteringGames: ['Partidas com a média inicial', 'Depois delas, vale a média na própria liga.'],
    absentPenalty: ['Desconto do ausente', 'Um ausente marca a sua média menos isto.'],
    vacancyScore: ['Placar da vaga', 'O que marca uma posição sem ninguém.'],
    legalLineUp: [
      'Mínimo de presentes',
      'Com menos, a equipe perde a partida por W.O. Vazio é a metade, arredondada para cima.',
    ],
    earningMargin: [
      'Margem para obter pontos',
      'Sem adversário, ganha os pontos o total que fica a até isto da média de cada jogador.',
    ],
    teamGame: ['Partida da equipe', 'Para o maior total com handicap. Um empate divide.'],
    teamSeries: ['Série da equipe', 'Para o maior total das partidas da semana.'],
    bowlerGame: ['Partida do jogador', 'Contra o jogador da mesma posição.'],
    bowlerSeries: ['Série do jogador', 'O mesmo, para as partidas da semana somadas.'],
  },
});

export const r = words({
  en: {
    season: 'The season',
    averages: 'Averages and handicap',
    absences: 'Absences',
    points: 'Points for winning',
    methods: {
      INDIVIDUAL: "The sum of the bowlers'",
      TEAM_DIFFERENCE: "The teams' difference",
      NONE: 'None: scratch',
    },
    create: 'Create the league',
    later: 'Type the teams in below, add their bowlers later, or read them from a file.',
    rescored: 'Every week is scored again by what you save.',
    archive: 'Archived: left out of the list of leagues',
  },
  pt: {
    season: 'A temporada',
    averages: 'Médias e handicap',
    absences: 'Ausências',
    points: 'Pontos por vitória',
    methods: {
      INDIVIDUAL: 'A soma dos jogadores',
      TEAM_DIFFERENCE: 'A diferença entre as equipes',
      NONE: 'Nenhum',
    },
    create: 'Criar a liga',
    later: 'Digite as equipes abaixo, inclua os jogadores depois, ou leia-as de um arquivo.',
    rescored: 'Todas as semanas são recalculadas com o que você salvar.',
    archive: 'Arquivada: fora da lista de ligas',
  },
});
