import { useMemo } from 'preact/hooks';
import type { Figure } from '../state/figures.js';
import type { Picture } from './map-canvas.js';
import { marksOf } from './marks.js';

export function usePicture(figure?: Figure): Picture | undefined {
  return useMemo(() => {
    if (!figure) return undefined;
    const { width, height, cells } = figure.survey;
    return { width, height, cells, tones: figure.layer.tones, marks: marksOf(figure.layer) };
  }, [figure]);
}
