// Imported first, and written so that an old Node can still parse it.
const [major, minor] = process.versions.node.split('.').map(Number);

// The pages' bundler runs on no others.
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Placar needs Node 22.12 or later, or Node 20 from 20.19 on, and this is Node ${process.versions.node}. Get Node 24 from https://nodejs.org`,
  );
  process.exit(1);
}
