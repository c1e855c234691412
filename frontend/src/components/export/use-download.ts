import { type Call, type InputOf, toHttpRequest } from '@coldspot/contracts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { downloadFile } from '../../lib/api/download';
import { toast, toastFailure } from '../../lib/toast';

export function useDownload<C extends Call>(
  call: C,
  onSaved?: () => void,
): UseMutationResult<void, Error, InputOf<C>> {
  const { t } = useTranslation('exports');
  return useMutation({
    mutationFn: (input) => downloadFile(toHttpRequest(call, input).url),
    onSuccess: () => {
      toast(t('done'), t('doneText'));
      onSaved?.();
    },
    onError: (error) => toastFailure(t('failed'), error),
  });
}
