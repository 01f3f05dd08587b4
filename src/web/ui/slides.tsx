import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import '../styles/slides.css';

export interface Slide {
  readonly title: string;
  readonly content: ComponentChild;
}

const slideMs = 10_000;

/** Turns through a TV's slides, and gives the one on show with its title for the bar. The arrow keys turn it too. */
export function useSlides(slides: readonly Slide[]) {
  const [turned, turn] = useState(0);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => turn(turned + ({ ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0));
    const timer = setTimeout(() => turn(turned + 1), slideMs);
    addEventListener('keydown', onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey);
    };
  }, [turned]);
  const shown = ((turned % slides.length) + slides.length) % slides.length;
  const slide = slides[shown];
  const bar = slide && (
    <p class="slide">
      {slide.title}{' '}
      {slides.length > 1 && (
        <span class="muted">
          {shown + 1}/{slides.length}
        </span>
      )}
    </p>
  );
  return { bar, content: slide?.content };
}
