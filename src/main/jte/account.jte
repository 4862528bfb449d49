@import dev.birdie.web.account.Credentials
@import dev.birdie.web.page.AccountForm
@param dev.birdie.web.page.Frame frame
@param AccountForm form
@param String name
@param String refusal
@template.part.layout(frame = frame, title = form.title(), page = form.name(), body = @`
  <form class="card fields narrow" method="post">
    <h1>${form.title()}</h1>
    @if(!refusal.isEmpty())<p class="notice bad" role="alert">${refusal}</p>@endif
    @template.part.key(frame = frame)
    <label>Name <input name="name" value="${name}" required autofocus="${form != AccountForm.RESET}" readonly="${form == AccountForm.RESET}" autocomplete="username" autocapitalize="off"></label>
    @if(form == AccountForm.SIGN_IN)
      <label>Password or token <input name="password" type="password" required autocomplete="current-password"></label>
    @else
      <label>Password, ${Credentials.SHORTEST_PASSWORD} characters or more <input name="password" type="password" required minlength="${Credentials.SHORTEST_PASSWORD}" autocomplete="new-password"></label>
    @endif
    @if(form == AccountForm.SIGN_UP_INVITED)
      <label>Invitation code <input name="invitation" required autocomplete="off" autocapitalize="off"></label>
    @endif
    <button class="primary">${form.title()}</button>
    @if(form == AccountForm.SIGN_IN)
      <p class="faint small">Forgot your password? The host can give you a link to choose another.</p>
    @elseif(form == AccountForm.RESET)
      <p class="faint small">This signs you out elsewhere, and revokes your tokens.</p>
    @endif
  </form>
`)
