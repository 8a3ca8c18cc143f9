// The stage's fixed markup. Nothing from a deck, a student or a model is ever put in here.
const icon = (path, className = "") =>
  `<svg class="${className}" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;

export const MARKUP = `
<header class="stage-top">
  <h2 data-part="title"></h2>
  <span data-part="mock" class="stage-mock" hidden>Mock</span>
  <span data-part="state" class="stage-state" role="status"></span>
</header>
<p data-part="notice" class="stage-notice" role="alert" hidden></p>
<div class="stage-main">
  <div class="stage-lectern">
    <div class="stage-screen">
      <div data-part="frame" class="stage-frame"><img data-part="slide" alt=""></div>
    </div>
    <p data-part="caption" class="stage-caption" dir="auto"></p>
    <div class="stage-controls">
      <button data-part="previous" aria-label="Previous slide" title="Previous slide (←)">
        ${icon("M6 5h2v14H6zM19 5v14L9 12z")}
      </button>
      <button data-part="play" class="stage-primary">
        ${icon("M8 5v14l11-7z", "stage-play")}${icon("M6 5h4v14H6zM14 5h4v14h-4z", "stage-pause")}
      </button>
      <button data-part="next" aria-label="Next slide" title="Next slide (→)">
        ${icon("M16 5h2v14h-2zM5 5v14l10-7z")}
      </button>
      <span data-part="counter" class="stage-counter"></span>
      <select data-part="speed" aria-label="Speed">
        <option value="0.7">0.7×</option>
        <option value="0.85">0.85×</option>
        <option value="1" selected>1×</option>
        <option value="1.25">1.25×</option>
        <option value="1.5">1.5×</option>
        <option value="2">2×</option>
      </select>
    </div>
  </div>
  <div class="stage-side">
    <div data-part="transcript" class="stage-transcript" role="log" aria-live="off"
      aria-label="Transcript" tabindex="0"></div>
    <form data-part="form" class="stage-ask">
      <input data-part="question" aria-label="Your question" placeholder="Type a question"
        maxlength="500" autocomplete="off" dir="auto">
      <button class="stage-primary">Ask</button>
    </form>
  </div>
</div>
<nav data-part="strip" class="stage-strip" aria-label="Slides"></nav>
<audio data-part="audio"></audio>`;
