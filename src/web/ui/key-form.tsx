import { useState } from 'preact/hooks';
import { placar } from '../browser/placar.ts';
import { keepKey } from '../browser/secret.ts';
import { dismissEnded } from '../browser/sign-in.ts';
import { Field, Form } from './form.tsx';
import { common, sharedWording } from '../words.ts';

/** Only a key that the server takes is kept. */
export function KeyForm() {
  const [problem, setProblem] = useState<string>();
  async function enter(key: string): Promise<void> {
    const found = await placar.faultOf(key).then(
      (fault) => (fault ? common.wrongKey : undefined),
      () => sharedWording['no-answer'],
    );
    setProblem(found);
    if (found) return;
    dismissEnded();
    keepKey(key);
  }
  return (
    <div class="form">
      {problem && <p role="alert">{problem}</p>}
      <Form class="inline" onSend={(value) => enter(value('key'))}>
        <Field
          label={common.key}
          name="key"
          type="password"
          autocomplete="current-password"
          required
          title={common.keyHint}
        />
        <button>{common.enter}</button>
      </Form>
    </div>
  );
}
