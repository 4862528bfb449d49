@import dev.birdie.web.page.PuzzleView.Freshness
@param Freshness freshness
@if(freshness == Freshness.RANKING)
  <p class="notice">Entries are being judged, so this may change.</p>
@elseif(freshness == Freshness.PAUSED)
  <p class="notice">The host has a puzzle to mend, so this may be out of date.</p>
@endif
