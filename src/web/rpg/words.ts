import { language, words } from '../client/language.ts';
import type { Wording } from '../client/refusals.ts';
import type { Point } from './entities.ts';

const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

export const number = (value: number) => numbers.format(value || 0);

export const place = ({ x, y }: Point) => `(${number(x)}; ${number(y)})`;

/** Rounded up, so that a near miss never reads as in range. */
const tooFar = (metres = '') => number(Math.ceil(Number(metres) * 100 - 1e-8) / 100);

export const t = words({
  en: {
    combat: 'RPG combat',
    arena: (id: string) => `Arena ${id}`,
    noArenas: 'No arena has anyone in it.',
    start: 'Start a fight',
    arenaName: 'Arena name',
    arenaRule: "An arena's name takes 1 to 64 unaccented letters, digits, - or _.",
    open: 'Open arena',
    map: 'Map of the arena. The roster lists all that is on it.',
    empty: 'The arena is empty. Press Add, then point at the map.',
    emptyWatched: 'The arena is empty.',
    spectator: 'Watching',
    watching: 'You are watching. To play, you need a character’s link.',
    outOfPlay: 'Your character is out of the fight.',
    square: (metres: string) => `1 square = ${metres} m`,
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show all',
    nobody: 'Choose a character',
    tools: { select: 'Select', move: 'Move', attack: 'Attack', heal: 'Heal', add: 'Add' },
    hints: {
      select: 'Point at a character, on the map or in the roster.',
      move: 'Point at a place, or at someone to stand beside.',
      attack: 'Point at a target within reach.',
      heal: 'Point at this character or at an ally.',
      add: 'Point at a place for a new character or thing.',
    },
    here: { move: 'Move here', add: 'Add here' },
    amount: 'Points',
    kinds: { MELEE: 'Melee', RANGED: 'Ranged', THING: 'Thing' },
    newcomer: 'New in the arena',
    create: 'Create',
    name: 'Name',
    level: 'Level',
    health: 'Health',
    levelUp: 'Level up',
    remove: 'Remove',
    removing: (name: string) => `${name} will leave the arena for good.`,
    guilds: 'Guilds',
    newGuild: 'New guild',
    join: 'Join',
    joinGuild: (guild: string) => `Join ${guild}`,
    leaveGuild: (guild: string) => `Leave ${guild}`,
    roster: 'Roster',
    noOne: 'Nobody.',
    find: 'Find by name',
    more: (count: string) => `And ${count} more.`,
    dead: 'Dead',
    destroyed: 'Destroyed',
    playAs: (name: string) => `Play as ${name}`,
    playAll: 'Run the arena',
    watch: 'Watch',
    log: 'Combat log',
    quiet: 'Nothing has happened yet.',
    someone: '(removed)',
    created: (name: string) => `${name} appears`,
    moved: (name: string, to: string) => `${name} moves to ${to}`,
    levelled: (name: string, level: number) => `${name} reaches level ${level}`,
    attacked: (name: string, target: string, damage: string) => `${name} hits ${target} for ${damage}`,
    felled: (name: string, target: string, damage: string) => `${name} fells ${target} with ${damage}`,
    healed: (name: string, target: string | undefined, amount: string) =>
      target === undefined ? `${name} recovers ${amount}` : `${name} heals ${target} for ${amount}`,
    joined: (name: string, guild: string) => `${name} joins ${guild}`,
    left: (name: string, guild: string) => `${name} leaves ${guild}`,
    removed: (name: string) => `${name} leaves the arena`,
    cleared: 'The arena is cleared',
  },
  pt: {
    combat: 'Combate de RPG',
    arena: (id) => `Arena ${id}`,
    noArenas: 'Nenhuma arena está ocupada.',
    start: 'Começar uma luta',
    arenaName: 'Nome da arena',
    arenaRule: 'O nome de uma arena tem de 1 a 64 letras sem acento, algarismos, - ou _.',
    open: 'Abrir arena',
    map: 'Mapa da arena. A lista de participantes traz tudo o que há nele.',
    empty: 'A arena está vazia. Toque em Incluir e aponte no mapa.',
    emptyWatched: 'A arena está vazia.',
    spectator: 'Assistindo',
    watching: 'Você está assistindo. Para jogar, use o link de um personagem.',
    outOfPlay: 'Seu personagem está fora da luta.',
    square: (metres) => `1 quadrado = ${metres} m`,
    zoomIn: 'Aproximar',
    zoomOut: 'Afastar',
    fit: 'Ver tudo',
    nobody: 'Escolha um personagem',
    tools: { select: 'Escolher', move: 'Mover', attack: 'Atacar', heal: 'Curar', add: 'Incluir' },
    hints: {
      select: 'Aponte um personagem, no mapa ou na lista.',
      move: 'Aponte um lugar, ou alguém para ficar ao lado.',
      attack: 'Aponte um alvo ao alcance.',
      heal: 'Aponte este personagem ou um aliado.',
      add: 'Aponte o lugar do novo personagem ou objeto.',
    },
    here: { move: 'Mover para cá', add: 'Incluir aqui' },
    amount: 'Pontos',
    kinds: { MELEE: 'Corpo a corpo', RANGED: 'À distância', THING: 'Objeto' },
    newcomer: 'Novo na arena',
    create: 'Criar',
    name: 'Nome',
    level: 'Nível',
    health: 'Vida',
    levelUp: 'Subir nível',
    remove: 'Remover',
    removing: (name) => `${name} sairá da arena para sempre.`,
    guilds: 'Guildas',
    newGuild: 'Nova guilda',
    join: 'Entrar',
    joinGuild: (guild) => `Entrar em ${guild}`,
    leaveGuild: (guild) => `Sair de ${guild}`,
    roster: 'Participantes',
    noOne: 'Ninguém.',
    find: 'Buscar pelo nome',
    more: (count) => `E mais ${count}.`,
    dead: 'Sem vida',
    destroyed: 'Destruído',
    playAs: (name) => `Jogar como ${name}`,
    playAll: 'Comandar a arena',
    watch: 'Assistir',
    log: 'Registro do combate',
    quiet: 'Nada aconteceu ainda.',
    someone: '(removido)',
    created: (name) => `${name} aparece`,
    moved: (name, to) => `${name} vai para ${to}`,
    levelled: (name, level) => `${name} chega ao nível ${level}`,
    attacked: (name, target, damage) => `${name} causa ${damage} de dano em ${target}`,
    felled: (name, target, damage) => `${name} derruba ${target} com ${damage} de dano`,
    healed: (name, target, amount) =>
      target === undefined ? `${name} recupera ${amount} de vida` : `${name} cura ${amount} de ${target}`,
    joined: (name, guild) => `${name} entra em ${guild}`,
    left: (name, guild) => `${name} sai de ${guild}`,
    removed: (name) => `${name} sai da arena`,
    cleared: 'A arena é esvaziada',
  },
});

export const wording = words<Wording>({
  en: {
    NOT_FOUND: () => 'That character or thing has left the arena.',
    NOT_A_CHARACTER: ({ name }) => `${name} is a thing, and can only be attacked.`,
    DEAD: ({ name }) => `${name} has already fallen.`,
    SELF_ATTACK: ({ name }) => `${name} cannot be both attacker and target.`,
    ALLY_ATTACK: ({ attacker, target, guild }) => `${attacker} and ${target} are allies in ${guild}.`,
    NOT_AN_ALLY: ({ healer, target }) => `${healer} cannot heal ${target}: they share no guild.`,
    OUT_OF_RANGE: ({ attacker, target, distance, range }) =>
      `${target} is ${tooFar(distance)} m away, and ${attacker} reaches ${range} m.`,
    LIMIT_EXCEEDED: ({ name, level, limit }) =>
      level
        ? `${name} is at the top level.`
        : name
          ? `${name} is already in ${limit} guilds.`
          : `An arena holds at most ${limit} characters and things.`,
  },
  pt: {
    NOT_FOUND: () => 'Esse personagem ou objeto saiu da arena.',
    NOT_A_CHARACTER: ({ name }) => `${name} é um objeto, e só pode ser atacado.`,
    DEAD: ({ name }) => `${name} já caiu.`,
    SELF_ATTACK: ({ name }) => `${name} não pode se atacar.`,
    ALLY_ATTACK: ({ attacker, target, guild }) => `${attacker} e ${target} são aliados em ${guild}.`,
    NOT_AN_ALLY: ({ healer, target }) => `${healer} não pode curar ${target}: não há guilda em comum.`,
    OUT_OF_RANGE: ({ attacker, target, distance, range }) =>
      `${target} está a ${tooFar(distance)} m, e ${attacker} alcança ${range} m.`,
    LIMIT_EXCEEDED: ({ name, level, limit }) =>
      level
        ? `${name} já está no nível máximo.`
        : name
          ? `${name} já está em ${limit} guildas.`
          : `Uma arena tem no máximo ${limit} personagens e objetos.`,
  },
});
