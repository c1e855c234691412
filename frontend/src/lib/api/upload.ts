import { ApiError, isRecord, uploads } from '@coldspot/contracts';
import { t } from 'i18next';
import { connectionError, replyError, send } from './client';

/** Stores a file and answers its `/objects/…` path. Only XMLHttpRequest reports progress everywhere. */
export async function uploadFile(
  file: File,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const { uploadURL } = await send(uploads.start, {}).catch((error: unknown) => {
    // A refusal names its own cause, such as a rate limit.
    if (error instanceof ApiError && error.status >= 400 && error.status < 500) throw error;
    throw new ApiError(0, 'no_upload_address', t('prepareFailed', { ns: 'photos' }));
  });
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    // The path alone: the page may be open under another of the site's host names.
    request.open('PUT', new URL(uploadURL, location.href).pathname);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = () => reject(connectionError());
    request.onload = () => {
      const body: unknown = request.response;
      if (isRecord(body) && typeof body.url === 'string') resolve(body.url);
      else reject(replyError(request.status, body));
    };
    request.send(file);
  });
}
