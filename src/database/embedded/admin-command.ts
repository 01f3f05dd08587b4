import { MongoClient, type Document } from 'mongodb';
import { keyFileUser } from './password.ts';

/** Runs one command on the loopback server at `port` itself, whatever its place in a replica set. */
export async function adminCommand(port: number, command: Document, password?: string): Promise<Document> {
  const { username, authSource } = keyFileUser;
  const client = new MongoClient(`mongodb://127.0.0.1:${port}`, {
    directConnection: true,
    serverSelectionTimeoutMS: 2000,
    connectTimeoutMS: 2000,
    serverMonitoringMode: 'poll',
    ...(password && { auth: { username, password }, authSource }),
  });
  try {
    return await client.db('admin').command(command);
  } finally {
    await client.close();
  }
}
