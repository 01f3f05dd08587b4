import { randomUUID } from 'node:crypto';
import { folderStamp } from '#input/folder-stamp.ts';

// Under `placar dev`, a page asks for its edition twice a second, and reloads when that has changed.

export const editionPath = '/.edition';

const thisStart = randomUUID();

export const editionOf = async (folder: string) => `${thisStart}.${await folderStamp(folder)}`;

export const reloadingScript = (game: string, edition: string) => `<script>
setInterval(() => fetch('/${game}${editionPath}').then(async (answer) => {
  if (answer.ok && (await answer.text()) !== '${edition}') location.reload();
}, () => {}), 500);
</script>`;
