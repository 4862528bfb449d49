@param dev.birdie.web.page.Frame frame
@template.part.layout(frame = frame, title = "Not started yet", page = "waiting", body = @`
  <section class="card fields narrow" id="waiting" data-live>
    <h1>Not started yet</h1>
    @if(frame.round().start().isPresent())<p>The round starts at @template.part.time(time = frame.round().start().get()).</p>@endif
    <p class="faint">Keep this page open, and it turns into the puzzle.</p>
  </section>
`)
