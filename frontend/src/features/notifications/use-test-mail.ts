import { ApiError, type MessageView, testMail, type TestMailInput } from '@coldspot/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useCallMutation } from '../../lib/api/hooks';
import { toast, toastFailure } from '../../lib/toast';

const isAnswer = (error: Error): boolean => error instanceof ApiError && error.status > 0;

export function useTestMail(
  report: (title: string, error: Error) => void = toastFailure,
): UseMutationResult<MessageView, Error, TestMailInput> {
  const { t } = useTranslation('notifications');
  return useCallMutation(testMail.send, {
    onSuccess: (_, { email }) => toast(t('test.queued'), t('test.queuedText', { email })),
    onError: (error) => report(t(isAnswer(error) ? 'test.failed' : 'test.error'), error),
  });
}
