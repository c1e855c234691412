/** In seconds. Null when this browser cannot read the file, or its header does not say. */
export function videoDuration(file: Blob): Promise<number | null> {
  return new Promise((resolve) => {
    const video = document.createElement('video');
    const url = URL.createObjectURL(file);
    const finish = (): void => {
      resolve(Number.isFinite(video.duration) ? video.duration : null);
      video.removeAttribute('src');
      video.load();
      URL.revokeObjectURL(url);
    };
    video.preload = 'metadata';
    video.onloadedmetadata = finish;
    video.onerror = finish;
    video.src = url;
  });
}
