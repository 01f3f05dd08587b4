import { render } from 'preact';
import { useState } from 'preact/hooks';
import { Board, hasStarted, Moves } from './board.js';
import { Lobby } from './frame/lobby.js';
import { Button, Ending, Invitation, isLive, Page } from './frame/parts.js';
import { Seats } from './frame/seats.js';
import { say } from './frame/words.js';
import { table } from './table.js';

function Phone() {
  const [name, setName] = useState('');
  const { id, seat, seating, loading } = table.now;
  if (!seat || !seating)
    return <Page>{loading ? <p>{say.loading}</p> : <Lobby name={name} onName={setName} />}</Page>;

  const { status, sitters, min, hasBot } = seating;
  const live = isLive();
  const leave = () => (!live || !hasStarted() || confirm(say.reallyLeave)) && table.leave();
  return (
    <Page code={id}>
      {!live && <Ending />}
      <Board />
      {live && <Moves />}
      {status === 'OVER' && (
        <Button main onClick={() => table.rematch()}>
          {say.rematch}
        </Button>
      )}
      <Seats />
      {status === 'OPEN' && sitters.length < min && <p>{say.tooFew(min)}</p>}
      <div class="row">
        {status === 'OPEN' && hasBot && <Button onClick={() => table.addBot()}>{say.addBot}</Button>}
        <Button onClick={leave}>{say.leave}</Button>
      </div>
      {status === 'OPEN' && <Invitation />}
      <a href={`tv?table=${id}`} target="_blank">
        {say.onTv}
      </a>
    </Page>
  );
}

table.subscribe(() => render(<Phone />, document.body));
