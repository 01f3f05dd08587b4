import { linkTo } from '#web/browser/language.ts';
import { runs } from '#web/browser/rights.ts';
import type { Slots } from '#web/module.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { keypadPath } from './paths.ts';
import { t } from './words.ts';

export default function OpenKeypad({ server }: Slots['start']) {
  return (
    <Form class="inline" onSend={(value) => location.assign(linkTo(keypadPath(value('alley'))))}>
      <Field
        label={t.laneNumber}
        name="alley"
        required
        pattern="[\w\-]{1,64}"
        defaultValue={server.open ? '1' : ''}
      />
      <button class="primary">{runs(server) ? t.keypad : t.findLane}</button>
    </Form>
  );
}
