@param dev.birdie.web.page.Frame frame
@param String signInQuery
@if(frame.visitor().isPresent())
  <form class="who" method="post" action="/signout">
    <a href="${frame.links().golfer(frame.visitor().get())}"><bdi>${frame.visitor().get().name()}</bdi></a>
    <input type="hidden" name="csrf" value="${frame.formKey()}">
    <button class="quiet">Sign out</button>
  </form>
@elseif(frame.isLive())
  <div class="who">
    <a href="/signin${signInQuery}">Sign in</a>
    <a class="button primary" href="/signup${signInQuery}">Sign up</a>
  </div>
@endif
