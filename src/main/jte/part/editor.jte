@import dev.birdie.course.settings.Settings.FinalNewline
@import dev.birdie.report.Amounts
@import dev.birdie.report.Visible
@import dev.birdie.web.page.Links
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.Brief brief
@param java.util.List<dev.birdie.web.account.SavedDrafts.DraftListing> drafts
<form id="entry" class="card editor" autocomplete="off" data-url="${frame.links().puzzle(brief.name())}" data-sign-in="/signin?puzzle=${Links.segment(brief.name())}" data-draft="${brief.name()}/${frame.accountTag().orElse("")}" data-named-draft="${brief.name()}/${frame.visitor().get().name()}">
  <div class="editor-top">
    <h2><label for="source">Your entry</label></h2>
    <span class="faint small wide">Java ${brief.java()}: a lambda, method or program</span>
    <a class="small jump" href="#statement">Statement</a>
    <span class="count"><b id="bytes">0</b> bytes</span>
  </div>
  <textarea id="source" rows="8" spellcheck="false"></textarea>
  <noscript><p class="notice">The editor needs JavaScript. Without it, use <code>birdie submit --server</code>.</p></noscript>
  <div class="row">
    <button type="button" data-tool="check" aria-keyshortcuts="Control+Enter">Run <kbd>Ctrl+Enter</kbd></button>
    <button type="button" data-tool="submit" class="primary" aria-keyshortcuts="Control+Shift+Enter">Submit <kbd>Ctrl+Shift+Enter</kbd></button>
    <span class="row tools">
      @if(brief.canBeHunted())<button type="button" data-tool="hunt" title="Search for an input that it gets wrong">Hunt</button>@endif
      <button type="button" data-tool="trim" title="Search for a shorter text that passes">Trim</button>
      <button type="button" data-tool="ungolf" title="Lay it out for reading">Ungolf</button>
    </span>
  </div>
  <div id="result" class="stack" aria-live="polite"></div>
  <div class="drawers">
    <details id="own-input">
      <summary>Your own input</summary>
      <textarea name="own" rows="4" wrap="off" spellcheck="false" autocapitalize="off" aria-label="Your own input"></textarea>
      <button type="button" data-tool="run">Run on this input</button>
    </details>
    <details id="options">
      <summary><span>Options <span class="faint" id="declared"></span></span></summary>
      <div class="options">
        <label>Java
          <select name="release">
            <option value="">the newest, ${brief.java()}</option>
            @for(int release = brief.java(); release >= 8; release--)<option value="${release}">${release}</option>@endfor
          </select>
        </label>
        <label>Input
          <select name="input">
            <option value="">worked out</option>
            @for(var way : brief.inputWays())<option value="${way.toString()}">${way.phrase()}</option>@endfor
          </select>
        </label>
        <label hidden="${brief.settings().finalNewline() != FinalNewline.EITHER}">Final newline
          <select name="final-newline"><option value="">worked out</option><option value="true">kept</option><option value="false">dropped</option></select>
        </label>
        <label hidden="${!brief.settings().ownChars()}">Own characters
          <input name="chars" maxlength="64" autocapitalize="off" spellcheck="false" placeholder="in place of “${brief.settings().shape().gridChars().orElse("")}”">
        </label>
      </div>
      <p class="faint small">These are stored with the entry, and cost no bytes.</p>
    </details>
    <details id="draft-list">
      <summary><span>Drafts <span class="faint" id="draft-count" data-live data-own>(${drafts.size()})</span> <span class="faint" id="saved"></span></span></summary>
      <ul class="rows" id="drafts" data-live data-own>
        @for(var draft : drafts)
          <li data-id="${draft.id()}">
            <span class="grow"><code class="start">${Visible.line(draft.start().replace('\n', ' '))}</code><span class="faint small">${Amounts.count(draft.bytes(), "byte")}, @template.part.time(time = draft.saved())</span></span>
            <button type="button" data-open>Open</button>
            <button type="button" data-discard>Discard</button>
          </li>
        @endfor
      </ul>
      <p class="faint small" id="own-page" data-live data-own>Drafts follow you to any browser. What you submitted is on <a href="${frame.links().golfer(frame.visitor().get())}">your page</a>.</p>
    </details>
  </div>
</form>
