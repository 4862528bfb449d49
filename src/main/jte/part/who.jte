@param dev.birdie.web.page.Frame frame
@param String signInQuery
<div class="who" id="who" data-live="${frame.isLive()}">
  @if(frame.visitor().isPresent())
    <a href="${frame.links().golfer(frame.visitor().get())}"><bdi>${frame.visitor().get().name()}</bdi></a>
    <form method="post" action="/signout">
      @template.part.key(frame = frame)
      <button class="quiet">Sign out</button>
    </form>
  @elseif(frame.isLive())
    <a href="/signin${signInQuery}">Sign in</a>
    <a class="button primary" href="/signup${signInQuery}">Sign up</a>
  @endif
</div>
