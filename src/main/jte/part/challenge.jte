@param boolean hit
@param String message
<p class="notice ${hit ? "good" : "bad"}">${hit ? "A hit!" : "A miss."} ${message}</p>
