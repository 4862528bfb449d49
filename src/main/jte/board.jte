@import dev.birdie.web.page.Links
@import dev.birdie.web.page.RecordChart
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
@template.part.layout(frame = frame, title = view.brief().title() + " leaderboard", page = frame.hasEnded() ? "final board" : "board", body = @`
  @template.part.heading(frame = frame, view = view, current = "board")
  <div class="board">
    <section class="card">@template.part.standings(frame = frame, view = view, most = Integer.MAX_VALUE)</section>
    <div class="stack">
      @if(frame.visitor().isPresent() && view.brief().takesChallenges() && !frame.hasEnded())
        <form id="challenge" class="card fields" data-sign-in="/signin?puzzle=${Links.segment(view.brief().name())}" data-url="${frame.links().puzzle(view.brief().name())}">
          <h2>Challenge an entry</h2>
          <p class="faint small">If it fails on a valid input of yours, that becomes a case for everyone, and the puzzle is ranked again.</p>
          <label>Golfer <input name="golfer" list="rivals" required autocomplete="off"></label>
          <datalist id="rivals" data-live>
            @for(var standing : view.board().standings())
              @if(!frame.isVisitor(standing.golfer()))<option value="${standing.golfer().name()}"></option>@endif
            @endfor
          </datalist>
          <label>Input <textarea name="input" rows="5" wrap="off" spellcheck="false" autocapitalize="off"></textarea></label>
          <button class="primary">Challenge</button>
          <div id="result" aria-live="polite"></div>
        </form>
      @endif
      <section class="card">
        <h2>The record over time</h2>
        @template.part.chart(frame = frame, chart = RecordChart.of(view))
      </section>
    </div>
  </div>
`)
