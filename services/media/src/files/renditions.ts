import type { Picture } from '../photos/pictures';
import type { NewObject } from '../store/loose-objects';
import { newObjectKey } from '../store/object-key';
import { contentOf } from '../store/object-store';
import type { Rendition } from './stored-file.entity';

export interface NewRendition extends NewObject {
  width: number;
  height: number;
}

export function pictureRenditions(fileName: string, pictures: Picture[]): NewRendition[] {
  return pictures.map(({ bytes, ...picture }) => ({
    ...picture,
    key: newObjectKey(fileName, `${picture.width}.webp`),
    content: contentOf(bytes),
  }));
}

export function asStored({ content, ...rendition }: NewRendition): Rendition {
  return { ...rendition, size: content.size };
}
