import { isNewer } from '#database/embedded/check-mongod.ts';
import { installMongod } from '#database/embedded/find-mongod.ts';
import { KNOWN_RELEASE } from '#database/embedded/install-from-mongodb.ts';
import { cachedMongod } from '#database/embedded/mongod-cache.ts';
import { quote } from '#contract/fields.ts';
import { StartupError } from '#startup-error.ts';

/** Releases of 8.0 share one format on disk, so a data folder needs nothing but a restart. */
export async function updateMongod(wanted: string | undefined): Promise<void> {
  if (wanted !== undefined && !/^8\.0\.\d+$/.test(wanted))
    throw new StartupError(`${quote(wanted)} is not a release of MongoDB 8.0, such as ${KNOWN_RELEASE}.`);
  const before = await cachedMongod();
  const { program, version } = await installMongod(console.error, wanted);
  console.log(
    version === before?.version
      ? `Placar's own mongod stays at ${version}, since that source gave nothing newer.`
      : `Placar's own mongod is ${version}, at ${program}\nRestart each server that uses it. One that uses a mongod from PATH or PLACAR_MONGOD keeps that.`,
  );
  if (isNewer(KNOWN_RELEASE, version))
    console.log(
      `MongoDB has released ${KNOWN_RELEASE}. To get it, run \`placar update-mongod ${KNOWN_RELEASE}\`.`,
    );
}
