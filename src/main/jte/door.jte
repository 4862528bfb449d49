@import dev.birdie.web.account.Accounts
@import dev.birdie.web.page.Door
@param dev.birdie.web.page.Frame frame
@param Door door
@param String name
@param String refusal
@template.part.layout(frame = frame, title = door.title(), body = @`
  <form class="card fields narrow" method="post">
    <h1>${door.title()}</h1>
    @if(!refusal.isEmpty())<p class="notice bad" role="alert">${refusal}</p>@endif
    <input type="hidden" name="csrf" value="${frame.formKey()}">
    <label>Name <input name="name" value="${name}" required autofocus autocomplete="username" autocapitalize="off"></label>
    @if(door == Door.SIGN_IN)
      <label>Password or token <input name="password" type="password" required autocomplete="current-password"></label>
    @else
      <label>Password, ${Accounts.SHORTEST_PASSWORD} characters or more <input name="password" type="password" required minlength="${Accounts.SHORTEST_PASSWORD}" autocomplete="new-password"></label>
    @endif
    @if(door == Door.SIGN_UP_INVITED)
      <label>Invitation code <input name="invitation" required autocomplete="off" autocapitalize="off"></label>
    @endif
    <button class="primary">${door.title()}</button>
  </form>
`)
