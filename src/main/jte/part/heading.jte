@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
@param String current
<div class="heading">
  <h1 id="title" data-live="${frame.isLive()}">${view.brief().title()}</h1>
  <nav class="tabs" aria-label="Puzzle">
    <a href="${frame.links().puzzle(view.brief().name())}" aria-current="${current.equals("puzzle") ? "page" : null}">Puzzle</a>
    <a href="${frame.links().board(view.brief().name())}" aria-current="${current.equals("board") ? "page" : null}">Leaderboard</a>
  </nav>
</div>
!{var loss = frame.visitor().flatMap(view::lossOf).orElse(null);}
<div class="notices" id="state" data-live="${frame.isLive()}" data-news="${loss == null ? null : "An entry of yours has dropped. The top of this page says why."}" data-news-time="${loss == null ? 0 : view.drops().of(loss).orElseThrow().time().map(java.time.Instant::toEpochMilli).orElse(0L)}">
  @if(view.freshness() == dev.birdie.web.page.PuzzleView.Freshness.PAUSED)
    <p class="notice bad">This puzzle is paused: its files need mending, and the host has been told. Your drafts are kept.</p>
  @endif
  @if(frame.isLive() && frame.hasEnded())<p class="notice">The round has ended. You can read every entry, and still play, but a new one is not ranked.</p>@endif
  @if(loss != null)@template.part.drop(frame = frame, view = view, judged = loss, subject = "Your entry of " + dev.birdie.report.Amounts.count(loss.card().bytes(), "byte"))@endif
</div>
