@import dev.birdie.web.account.Credentials
@param dev.birdie.web.page.Frame frame
@param java.util.List<Credentials.TokenListing> tokens
@param String url
@template.part.layout(frame = frame, title = "Account", page = "settings", body = @`
  <div class="heading"><h1>Account</h1></div>
  <div class="halves">
    <section class="card fields">
      <h2>API tokens</h2>
      <p class="faint small">Put one in <code>BIRDIE_TOKEN</code>, and submit from a terminal:</p>
      <pre class="source">birdie submit --server ${url} PUZZLE FILE</pre>
      <ul class="rows" id="tokens" data-live>
        @for(var token : tokens)
          <li>
            <span class="grow"><code>${token.id()}</code> @if(token.made().isPresent())<span class="faint small">made @template.part.time(time = token.made().get())</span>@endif</span>
            <form method="post" action="/token/revoke">
              @template.part.key(frame = frame)
              <button name="id" value="${token.id()}">Revoke</button>
            </form>
          </li>
        @endfor
      </ul>
      <form method="post" action="/token">
        @template.part.key(frame = frame)
        <button class="primary">Make a token</button>
      </form>
    </section>
    <form class="card fields" method="post" action="/password">
      <h2>Password</h2>
      @template.part.key(frame = frame)
      <label>Present password, or a token <input name="old" type="password" required autocomplete="current-password"></label>
      <label>New password, ${Credentials.SHORTEST_PASSWORD} characters or more <input name="password" type="password" required minlength="${Credentials.SHORTEST_PASSWORD}" autocomplete="new-password"></label>
      <button>Change the password</button>
    </form>
  </div>
`)
