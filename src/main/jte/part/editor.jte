@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.Brief brief
<form id="entry" class="card editor" data-url="${frame.links().puzzle(brief.name())}" data-draft="${brief.name()}/${frame.visitor().get().name()}">
  <div class="editor-top">
    <h2><label for="source">Your entry</label></h2>
    <span class="faint small wide">Java ${brief.java()}: a lambda, method or program</span>
    <span class="count"><b id="bytes">0</b> bytes</span>
  </div>
  <textarea id="source" rows="8" spellcheck="false"></textarea>
  <noscript><p class="notice">The editor needs JavaScript. Without it, use <code>birdie submit --server</code>.</p></noscript>
  <div class="actions">
    <button value="check" aria-keyshortcuts="Control+Enter">Run <kbd>Ctrl+Enter</kbd></button>
    <button value="submit" class="primary" aria-keyshortcuts="Control+Shift+Enter">Submit <kbd>Ctrl+Shift+Enter</kbd></button>
    @if(brief.settings().ownChars())
      <label class="chars faint small">Own characters <input name="chars" size="3" autocomplete="off" autocapitalize="off" title="The characters that your entry takes in place of the puzzle's"></label>
    @endif
  </div>
  <div id="result" aria-live="polite"></div>
</form>
