import { relative } from 'node:path';

/** Ends a run with the tests that it had to skip, which Jest only counts. `skipFor` words their titles. */
export default class SkippedReporter {
  onRunComplete(_contexts, { testResults }) {
    for (const { testFilePath, testResults: tests } of testResults)
      for (const { status, title } of tests)
        if (status === 'pending' && title.startsWith('for want of '))
          process.stderr.write(`Skipped ${title} (${relative('.', testFilePath)})\n`);
  }
}
