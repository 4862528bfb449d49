@param dev.birdie.web.page.Frame frame
@param int status
@param String message
!{String title = status == 401 ? "Signed out" : status == 403 ? "Not allowed" : status == 404 ? "Not found" : status >= 500 ? "Out of order" : "Not done";}
@template.part.layout(frame = frame, title = title, page = "error " + status, body = @`
  <section class="card fields narrow">
    <h1>${title}</h1>
    <p>${message}</p>
    <div class="row">
      @if(status == 401)<a class="button primary" href="/signin">Sign in</a>@endif
      <a class="button" href="${frame.links().home()}">Back to the puzzles</a>
    </div>
  </section>
`)
