// Runs when the strip of slides is mounted. It is one stop for Tab, and arrows move within it.
const choose = (card) => card && trigger("select", { slide: Number(card.dataset.slide) });

element.addEventListener("click", (event) => choose(event.target.closest("[data-slide]")));
element.addEventListener("keydown", (event) => {
  const card = event.target.closest("[data-slide]");
  const next = {
    ArrowLeft: card?.previousElementSibling,
    ArrowRight: card?.nextElementSibling,
    Home: card?.parentElement.firstElementChild,
    End: card?.parentElement.lastElementChild,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
  choose(next);
});
watch("value", () => {
  const card = element.querySelector("[aria-current=true]");
  const strip = card?.parentElement;
  strip?.scrollTo({ left: card.offsetLeft - (strip.clientWidth - card.clientWidth) / 2 });
});
