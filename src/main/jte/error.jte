@param dev.birdie.web.page.Frame frame
@param String title
@param String message
@template.part.layout(frame = frame, title = title, body = @`
  <section class="card fields narrow">
    <h1>${title}</h1>
    <p>${message}</p>
    <a href="${frame.links().home()}">Back to the puzzles</a>
  </section>
`)
