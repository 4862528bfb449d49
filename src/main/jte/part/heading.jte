@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
@param String current
<div class="heading">
  <h1>${view.brief().title()}</h1>
  <nav class="tabs" aria-label="Puzzle">
    <a href="${frame.links().puzzle(view.brief().name())}" aria-current="${current.equals("puzzle") ? "page" : null}">Puzzle</a>
    <a href="${frame.links().board(view.brief().name())}" aria-current="${current.equals("board") ? "page" : null}">Leaderboard</a>
  </nav>
</div>
