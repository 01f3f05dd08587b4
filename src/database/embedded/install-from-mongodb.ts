import type { AnyOS, LinuxOS } from 'mongodb-memory-server-core/lib/util/getos/index.js';

/** The newest release of 8.0 when this Placar was made. */
export const KNOWN_RELEASE = '8.0.39';

/** MongoDB has no build for Debian on Arm. Ubuntu 22.04's needs no newer libraries than Debian 12 has. */
export function systemToDownloadFor(system: AnyOS, arch: string): AnyOS {
  const { dist, id_like: like = [] } = system as Partial<LinuxOS>;
  const family = [dist, ...like].join();
  const armDebian = arch === 'arm64' && /debian/i.test(family) && !/ubuntu/i.test(family);
  return armDebian ? { os: 'linux', dist: 'ubuntu', release: '22.04' } : system;
}

/** Downloads MongoDB's own build for this system into `folder`, and gives the path of its mongod. */
export async function installFromMongodb(
  folder: string,
  report: (line: string) => void,
  version = KNOWN_RELEASE,
): Promise<string> {
  const { MongoBinaryDownload } = await import('mongodb-memory-server-core/lib/util/MongoBinaryDownload.js');
  const { getOS } = await import('mongodb-memory-server-core/lib/util/getos/index.js');
  const download = new MongoBinaryDownload({
    version,
    downloadDir: folder,
    checkMD5: true,
    os: systemToDownloadFor(await getOS(), process.arch),
  });

  // The library's own progress goes straight to standard output.
  let reportedTenths = 0;
  download.printDownloadProgress = (chunk: { length: number }) => {
    const progress = download.dlProgress;
    progress.current += chunk.length;
    const tenths = Math.floor((10 * progress.current) / progress.length);
    if (tenths <= reportedTenths) return;
    reportedTenths = tenths;
    report(`  ${tenths * 10}% of ${progress.totalMb} MB`);
  };
  return download.getMongodPath();
}
