import { render } from 'preact';
import { Board } from './board.js';
import { Tables } from './frame/lobby.js';
import { Ending, Invitation, isLive, Page } from './frame/parts.js';
import { Seats } from './frame/seats.js';
import { say } from './frame/words.js';
import { table } from './table.js';

function Choice() {
  return (
    <section>
      <p>
        {say.playAt} <a href=".">{new URL('.', location.href).href}</a>
      </p>
      <form class="row">
        <label>
          {say.code}
          <input name="table" required autocapitalize="characters" autocomplete="off" />
        </label>
        <button>{say.watch}</button>
      </form>
      <Tables />
    </section>
  );
}

function Tv() {
  const { id, seating, loading } = table.now;
  if (!seating) return <Page>{loading ? <p>{say.loading}</p> : <Choice />}</Page>;
  return (
    <Page code={id}>
      <section>
        {!isLive() && <Ending />}
        <Board />
        {seating.status === 'OPEN' && <Invitation />}
        <a href="tv">{say.otherTables}</a>
      </section>
      <Seats />
    </Page>
  );
}

table.subscribe(() => render(<Tv />, document.body));
