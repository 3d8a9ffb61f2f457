// Runs in the report's page.

for (const slider of document.querySelectorAll<HTMLInputElement>('.why input')) {
  const figure = slider.closest('figure') as HTMLElement;
  const frames = [...figure.querySelectorAll<SVGElement>('.frame')];
  const show = (): void => {
    const step = slider.valueAsNumber;
    for (const [index, frame] of frames.entries()) {
      frame.classList.toggle('later', index > step);
      frame.classList.toggle('current', index === step);
    }
    const caption = frames[step].dataset.caption ?? '';
    slider.setAttribute('aria-valuetext', caption);
    (figure.querySelector('figcaption') as HTMLElement).textContent = caption;
  };
  slider.addEventListener('input', show);
  // A reload may bring back the slider's old position.
  show();
}

for (const block of document.querySelectorAll('.copyable')) {
  const text = block.querySelector('pre') as HTMLElement;
  const status = block.querySelector('[role=status]') as HTMLElement;
  block.querySelector('button')?.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text.textContent ?? '');
      status.textContent = 'Copied';
    } catch {
      // A page that is served without HTTPS has no clipboard.
      getSelection()?.selectAllChildren(text);
      status.textContent = 'Selected: press Ctrl+C';
    }
  });
}
