import { words } from '#web/browser/language.ts';
import type { Wording } from '#web/browser/refusals.ts';
import { number } from './words.ts';

/** Rounded up, so that a near miss never reads as in range. */
const tooFar = (metres = '') => number(Math.ceil(Number(metres) * 100 - 1e-8) / 100);

const seconds = (ms = '') => number(Math.ceil(Number(ms) / 100) / 10);
const roundedDown = (metres = '') => number(Math.floor(Number(metres) * 10) / 10);

export const wording = words<Wording>({
  en: {
    NOT_READY: ({ name, waitMs }) => `${name} is ready in ${seconds(waitMs)} s.`,
    speed: ({ name, allowed }) => `${name} can go only ${roundedDown(allowed)} m now.`,
    edge: ({ radius }) => `The field ends ${number(Number(radius))} m from the middle.`,
    'not-invited': ({ guild }) => `${guild} already has members. One of them has to invite you.`,
    'not-a-member': ({ name, guild }) => `${name} is not in ${guild}.`,
    'no-respawn': () => 'Nobody respawns in this arena.',
    'no-healing': () => 'Nobody heals in this arena.',
    outside: ({ name }) => `${name} is outside the field, and out of your reach.`,
    'ally-left': ({ name }) => `${name} is no longer your ally, so you did not heal.`,
    'rival-joined': ({ name }) => `${name} has become your ally, so you did not attack.`,
    'new-round': () => 'A new round has begun, so your last tap was dropped.',
    'not-connected': () => 'Your tap was dropped, because the server could not be reached.',
    'cut-off': () => 'The server did not answer, so your last tap may not have counted.',
    'no-foe': () => 'There is no rival to attack.',
    'entry-full': () => 'This code has let in all that it may. Ask the front desk for a new one.',
    unhurt: ({ name }) => `${name} is at full health.`,
    STALE: () => 'A new round has been started already.',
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
    NOT_READY: ({ name, waitMs }) => `${name} poderá agir em ${seconds(waitMs)} s.`,
    speed: ({ name, allowed }) => `${name} só pode andar ${roundedDown(allowed)} m agora.`,
    edge: ({ radius }) => `O campo termina a ${number(Number(radius))} m do centro.`,
    'not-invited': ({ guild }) => `${guild} já tem membros. Um deles precisa convidar você.`,
    'not-a-member': ({ name, guild }) => `${name} não está em ${guild}.`,
    'no-respawn': () => 'Ninguém renasce nesta arena.',
    'no-healing': () => 'Ninguém cura nesta arena.',
    outside: ({ name }) => `${name} está fora do campo, e fora do seu alcance.`,
    'ally-left': ({ name }) => `${name} não está mais na sua guilda, e você não curou.`,
    'rival-joined': ({ name }) => `${name} agora está na sua guilda, e você não atacou.`,
    'new-round': () => 'Uma nova rodada começou, e seu último toque foi descartado.',
    'not-connected': () => 'Seu toque foi descartado, porque não havia conexão com o servidor.',
    'cut-off': () => 'O servidor não respondeu, e seu último toque pode não ter contado.',
    'no-foe': () => 'Não há rival para atacar.',
    'entry-full': () => 'Este código já atingiu o limite de entradas. Peça um novo na recepção.',
    unhurt: ({ name }) => `${name} está com a vida cheia.`,
    STALE: () => 'Uma nova rodada já foi iniciada.',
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
