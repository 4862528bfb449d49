@import dev.birdie.web.page.Asset
@import dev.birdie.web.page.Frame
@import gg.jte.Content
@param Frame frame
@param String title
@param String page
@param Content body
@param Content head = null
@param String signInQuery = ""
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta http-equiv="Content-Security-Policy" content="${Frame.POLICY}">
  <title>@if(!title.isEmpty())${title} · @endif${frame.round().title()}</title>
  <link rel="icon" href="${frame.links().asset(Asset.ICON)}">
  <link rel="stylesheet" href="${frame.links().asset(Asset.STYLE)}">
  <script defer src="${frame.links().asset(Asset.PAGE_SCRIPT)}"></script>
  ${head}
</head>
<body data-csrf="${frame.formKey()}" data-golfer="${frame.accountTag().orElse(null)}" data-page="${frame.refreshes() ? page : null}">
<a class="skip" href="#main">Skip to the content</a>
<header class="top">
  <a class="brand" id="brand" data-live="${frame.isLive()}" href="${frame.links().home()}"><img src="${frame.links().asset(Asset.ICON)}" alt="" width="28" height="28">${frame.round().title()}</a>
  <nav aria-label="Site" id="site" data-live="${frame.isLive()}">
    <a href="${frame.links().home()}">Puzzles</a>
    <a href="${frame.links().overall()}">Leaderboard</a>
    @if(frame.visitor().isPresent())<a href="/account">Account</a>@endif
    @if(frame.isHost())<a href="/host">Host@if(frame.notices().troubles() > 0)&nbsp;<span class="tag bad">${frame.notices().troubles()} broken</span>@endif</a>@endif
  </nav>
  @template.part.clock(frame = frame)
  @template.part.who(frame = frame, signInQuery = signInQuery)
</header>
<div class="alerts" id="alerts" role="alert"></div>
<main id="main">
@template.part.notices(frame = frame)
${body}
</main>
</body>
</html>
