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
<div class="notices" id="state" data-live="${frame.isLive()}">
  @if(view.freshness() == dev.birdie.web.page.PuzzleView.Freshness.PAUSED)
    <p class="notice bad">This puzzle is paused: its files need mending, and the host has been told. Your drafts are kept.</p>
  @endif
  @if(frame.isLive() && frame.hasEnded())<p class="notice">The round has ended. You can read every entry, and still play, but a new one is not ranked.</p>@endif
  !{var loss = frame.visitor().flatMap(view::lossOf).orElse(null);}
  @if(loss != null)@template.part.drop(frame = frame, view = view, judged = loss, subject = "Your entry of " + dev.birdie.report.Amounts.count(loss.card().bytes(), "byte"))@endif
</div>
