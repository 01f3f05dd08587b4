const VERSION = '8.0.17';

/** Downloads MongoDB's own build for this system into `folder`, and gives the path of its mongod. */
export async function installFromMongodb(folder: string, report: (line: string) => void): Promise<string> {
  const { MongoBinaryDownload } = await import('mongodb-memory-server-core/lib/util/MongoBinaryDownload.js');
  const { getOS } = await import('mongodb-memory-server-core/lib/util/getos/index.js');
  const download = new MongoBinaryDownload({
    version: VERSION,
    downloadDir: folder,
    checkMD5: true,
    os: await getOS(),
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
