import { fileName, filePath, isTooLong, uploadErrors, VIDEO_LIMITS } from '@coldspot/contracts';
import Uppy from '@uppy/core';
import Dashboard from '@uppy/dashboard';
import Tus from '@uppy/tus';
import i18next, { t } from 'i18next';
import { isUnfitFile, tusOptions } from '../../lib/api/upload';
import { translateMessage } from '../../lib/i18n';
import { shrinkPhoto } from '../../lib/shrink-photo';
import { toast, toastFailure } from '../../lib/toast';
import { FILE_TYPES, LIMITS, type MediaKind } from './media-kind';
import { videoDuration } from './video-duration';

const ignore = (): void => undefined;

export interface UploadEvents {
  onUploaded: (paths: string[]) => void;
  /** Every chosen file has been uploaded. */
  onComplete: () => void;
  onBusyChange: (isBusy: boolean) => void;
  /** Why files were turned away or failed, in full, each time that it changes. */
  onProblems: (problems: string[]) => void;
}

function createUppy(target: HTMLElement, kind: MediaKind, maxFiles: number): Uppy {
  const { bytes } = LIMITS[kind];
  const plurals = new Intl.PluralRules(i18next.language);
  const locale = {
    strings: t('uppy', { ns: 'media', returnObjects: true }),
    pluralize: (count: number) => (plurals.select(count) === 'one' ? 0 : 1),
  };
  const limits = { count: maxFiles, megabytes: bytes / 2 ** 20, seconds: VIDEO_LIMITS.seconds };
  return new Uppy({
    locale,
    // Every failure is shown, so the console has nothing to add.
    logger: { debug: ignore, warn: ignore, error: ignore },
    restrictions: {
      maxNumberOfFiles: maxFiles,
      maxFileSize: bytes,
      allowedFileTypes: FILE_TYPES[kind],
    },
  })
    .use(Tus, tusOptions(t(`${kind}.processingError`, { ns: 'media' })))
    .use(Dashboard, {
      target,
      // Its own modal would fight ours for the focus when it opens from another dialog.
      inline: true,
      theme: 'dark',
      width: '100%',
      height: 'min(26rem, 60svh)',
      note: t(`${kind}.limits`, { ns: 'media', ...limits }),
      singleFileFullScreen: false,
      disableInformer: true,
      doneButtonHandler: null,
      proudlyDisplayPoweredByUppy: false,
    });
}

function reportProblems(uppy: Uppy, kind: MediaKind, report: UploadEvents['onProblems']): void {
  const turnedAway = new Set<string>();
  const about = (name: string, cause: string): string => t('problem', { ns: 'media', name, cause });
  const update = (): void => {
    const failed = uppy.getFiles().flatMap(({ name, error }) => (error ? about(name, error) : []));
    report([...new Set([...turnedAway, ...failed])]);
  };
  const turnAway = (problem: string): void => {
    turnedAway.add(problem);
    update();
  };

  uppy.on('restriction-failed', (file, { message }) =>
    turnAway(file ? about(file.name, message) : message),
  );
  uppy.on('upload-error', (file, error) => {
    if (!file || !isUnfitFile(error)) return update();
    // Left in the list, it would offer a retry, and hold a place that another file could take.
    turnAway(about(file.name, error.message));
    uppy.removeFile(file.id);
    if (!uppy.getFiles().some((each) => each.error)) uppy.setState({ error: null });
  });
  uppy.on('file-removed', update);
  uppy.on('upload', () => {
    turnedAway.clear();
    update();
  });
  uppy.on('file-added', ({ id, name, data }) => {
    if (kind !== 'video' || !(data instanceof Blob)) return;
    void videoDuration(data).then((seconds) => {
      if (seconds === null || !isTooLong(seconds) || !(id in uppy.getState().files)) return;
      turnAway(about(name, translateMessage(uploadErrors.video_too_long().message)));
      uppy.removeFile(id);
    });
  });
}

function shrinkBeforeUpload(uppy: Uppy): void {
  uppy.addPreProcessor(async (ids) => {
    for (const { id, data } of uppy.getFiles().filter((file) => ids.includes(file.id))) {
      const shrunk = data instanceof Blob ? await shrinkPhoto(data) : null;
      if (shrunk && shrunk !== data && id in uppy.getState().files) {
        uppy.setFileState(id, { data: shrunk, size: shrunk.size });
      }
    }
  });
}

/** The dashboard leaves a single file as a list item outside any list. */
function keepListRole(target: HTMLElement): MutationObserver {
  const observer = new MutationObserver(() =>
    target.querySelector('.uppy-Dashboard-files')?.setAttribute('role', 'list'),
  );
  observer.observe(target, { childList: true, subtree: true });
  return observer;
}

function toastFailures(kind: MediaKind, causes: string[]): void {
  const say = i18next.getFixedT(null, 'media');
  const neverBegan = causes.every((cause) => cause === say('prepareFailed'));
  if (neverBegan) toastFailure(say('uploadError'), say('prepareFailed'));
  else toastFailure(say(`${kind}.someFailed`), say(`${kind}.failed`, { count: causes.length }));
}

/** Mounts the dashboard. The function that it answers stops it, and hands over what has arrived. */
export function startUppy(
  target: HTMLElement,
  kind: MediaKind,
  maxFiles: number,
  events: UploadEvents,
): () => void {
  const uppy = createUppy(target, kind, maxFiles);
  if (kind === 'photo') shrinkBeforeUpload(uppy);
  const observer = keepListRole(target);
  const handedOver = new Set<string>();
  let unfit: string[] = [];
  let announced = 0;
  let hasStopped = false;

  /** Of the first `count` files. */
  const handOver = (count?: number): void => {
    const paths = uppy
      .getFiles()
      .slice(0, count)
      .flatMap(({ uploadURL }) => (uploadURL ? filePath(fileName(uploadURL)) : []))
      .filter((path) => !handedOver.has(path));
    for (const path of paths) handedOver.add(path);
    if (paths.length > 0) events.onUploaded(paths);
  };

  const announce = (): void => {
    const count = handedOver.size - announced;
    announced = handedOver.size;
    if (count === 0) return;
    toast(t(`${kind}.uploaded`, { ns: 'media' }), t(`${kind}.ready`, { ns: 'media', count }));
  };

  // Uppy's own `complete` misses the retry of a single file, and the removal of a failed one.
  const review = (): void => {
    if (hasStopped) return;
    const files = uppy.getFiles();
    const unfinished = files.filter(({ uploadURL, error }) => !uploadURL && !error);
    const causes = [...unfit, ...files.flatMap(({ error }) => (error ? [error] : []))];
    events.onBusyChange(unfinished.some(({ progress }) => progress.uploadStarted));
    // At once, so that leaving the page loses none; but in the order chosen, as the first is the cover.
    handOver(unfinished[0] && files.indexOf(unfinished[0]));
    if (files.length + causes.length === 0 || unfinished.length > 0) return;
    announce();
    if (causes.length === 0) events.onComplete();
    else toastFailures(kind, causes);
  };
  uppy.on('upload', () => (unfit = []));
  uppy.on('upload-error', (_, error) => isUnfitFile(error) && unfit.push(error.message));
  // Before the review, so that an unfit file has gone by then and counts once.
  reportProblems(uppy, kind, events.onProblems);
  for (const event of ['upload-start', 'upload-success', 'upload-error', 'file-removed'] as const) {
    uppy.on(event, review);
  }

  return () => {
    hasStopped = true;
    handOver();
    announce();
    events.onBusyChange(false);
    observer.disconnect();
    uppy.destroy();
  };
}
