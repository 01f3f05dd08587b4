// Imported first, and written so that an old Node can still parse it.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Placar needs Node 20.19 or later, and this is Node ${process.versions.node}. Get one from https://nodejs.org`,
  );
  process.exit(1);
}
