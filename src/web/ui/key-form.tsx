import { keepKey } from '../client/secret.ts';
import { Field, Form } from './form.tsx';
import { common } from './words.ts';

export function KeyForm() {
  return (
    <Form class="inline" onSend={(value) => keepKey(value('key'))}>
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
  );
}
