import { clamp } from '#shared/numbers.ts';
import type { Point } from '#renderer/ui/points.ts';

const MOST_ZOOM = 16;

/** Which part of a picture shows in a frame. Points on the picture are fractions; on the frame, pixels. */
export class Viewport {
  frame = $state({ width: 1, height: 1 });
  picture = $state({ width: 1, height: 1 });
  /** 1 fits the whole picture. */
  zoom = $state(1);
  centre = $state<Point>({ x: 0.5, y: 0.5 });

  readonly #scale = $derived(
    this.zoom * Math.min(this.frame.width / this.picture.width, this.frame.height / this.picture.height),
  );
  readonly width: number = $derived(this.picture.width * this.#scale);
  readonly height: number = $derived(this.picture.height * this.#scale);

  onFrame({ x, y }: Point): Point {
    return {
      x: this.frame.width / 2 + (x - this.centre.x) * this.width,
      y: this.frame.height / 2 + (y - this.centre.y) * this.height,
    };
  }

  /** The nearest point of the picture. */
  onPicture({ x, y }: Point): Point {
    return {
      x: clamp(this.centre.x + (x - this.frame.width / 2) / this.width, 0, 1),
      y: clamp(this.centre.y + (y - this.frame.height / 2) / this.height, 0, 1),
    };
  }

  pan(across: number, down: number): void {
    this.centre = this.onPicture({ x: this.frame.width / 2 - across, y: this.frame.height / 2 - down });
  }

  /** What is under `around` stays there. */
  zoomBy(factor: number, around: Point = this.onFrame(this.centre)): void {
    const held = this.onPicture(around);
    const before = this.onFrame(held);
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const after = this.onFrame(held);
    this.pan(before.x - after.x, before.y - after.y);
    if (this.zoom === 1) this.fit();
  }

  fit(): void {
    this.zoom = 1;
    this.centre = { x: 0.5, y: 0.5 };
  }
}
