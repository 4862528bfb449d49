@param dev.birdie.web.page.Frame frame
@param String token
@param String url
@template.part.layout(frame = frame, title = "API token", body = @`
  <section class="card fields narrow">
    <h1>Your API token</h1>
    <p>Copy it now: it is not shown again, and whoever has it can play as you.</p>
    <pre class="source" id="token">${token}</pre>
    <p>Put it in <code>BIRDIE_TOKEN</code>, and submit from a terminal:</p>
    <pre class="source">birdie submit --server ${url} PUZZLE FILE</pre>
  </section>
`)
