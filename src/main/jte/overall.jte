@param dev.birdie.web.page.Frame frame
@param java.util.List<dev.birdie.web.page.PuzzleView> views
@template.part.layout(frame = frame, title = "Leaderboard", page = "overall", body = @`
  <div class="heading">
    <h1>Leaderboard</h1>
    <p class="faint">Each puzzle gives 1000 × the record ÷ your bytes.</p>
  </div>
  <section class="card">@template.part.totals(frame = frame, views = views, most = Integer.MAX_VALUE)</section>
`)
