import { ApiError, blocks, isStaff, messages } from '@coldspot/contracts';
import { Ban, Ellipsis, HeartHandshake, MessageSquareX, Trash2 } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useRemoveMessages } from '../../components/member/use-remove-messages';
import { openReport } from '../../components/report/report-host';
import { IconButton } from '../../components/ui/button';
import { useCallMutation } from '../../lib/api/hooks';
import { useUser } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast';
import type { RoomFeed } from './room-feed';
import type { Message } from './timeline';

const ITEM =
  'flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl px-3 font-semibold -outline-offset-2 data-highlighted:bg-sunken';

interface MessageMenuProps {
  message: Message;
  feed: RoomFeed;
  /** The menu's button is about to go with its message, and the focus needs a place. */
  onGone: () => void;
}

export function MessageMenu({ message, feed, onGone }: MessageMenuProps): ReactNode {
  const { t } = useTranslation(['chat', 'care', 'removal']);
  const user = useUser();
  const { id, userId, userName: name } = message;
  const drop = (): void => {
    onGone();
    feed.remove(id);
    toast(t('remove.done'));
  };
  const remove = useCallMutation(messages.remove, {
    onSuccess: drop,
    onError: (error) => {
      if (error instanceof ApiError && error.code === 'message_not_found') drop();
      else toastFailure(t('remove.failed'), error);
    },
  });
  const block = useCallMutation(blocks.add, {
    onSuccess: (_, input) => {
      onGone();
      feed.hideAuthor(input.userId);
      toast(t('block.done', { name }), t('block.doneText'));
    },
    onError: (error) => toastFailure(t('block.failed', { name }), error),
  });

  const removeAll = useRemoveMessages(onGone);
  const wantsReport = useRef(false);

  const isOwn = userId === user?.id;
  const mayRemove = isOwn || isStaff(user);
  const blockable = user && !isOwn ? userId : null;
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton
          icon={Ellipsis}
          label={t('menu', { name })}
          className="-my-0.5 text-muted! group-hover:opacity-100 focus-visible:opacity-100 aria-expanded:opacity-100 pointer-fine:opacity-0"
        />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          collisionPadding={12}
          onCloseAutoFocus={() => {
            if (!wantsReport.current) return;
            wantsReport.current = false;
            // Once the menu's button has the focus again, so that the dialog returns it there.
            queueMicrotask(() =>
              openReport({ type: 'message', id, name: message.message || name }),
            );
          }}
          className="z-50 max-w-72 rounded-2xl border border-edge/50 bg-surface p-1.5 shadow-float outline-none"
        >
          {!isOwn && (
            <DropdownMenu.Item className={ITEM} onSelect={() => (wantsReport.current = true)}>
              <HeartHandshake />
              <span>{t('care:short')}</span>
            </DropdownMenu.Item>
          )}
          {blockable && (
            <DropdownMenu.Item
              className={ITEM}
              onSelect={() => {
                if (confirm(t('block.confirm', { name }))) block.mutate({ userId: blockable });
              }}
            >
              <Ban />
              <span className="truncate">{t('block.action', { name })}</span>
            </DropdownMenu.Item>
          )}
          {mayRemove && (
            <DropdownMenu.Item
              className={`${ITEM} text-danger`}
              onSelect={() => {
                if (confirm(t('remove.confirm'))) remove.mutate({ id });
              }}
            >
              <Trash2 />
              <span>{t('remove.action')}</span>
            </DropdownMenu.Item>
          )}
          {blockable && isStaff(user) && (
            <DropdownMenu.Item
              className={`${ITEM} text-danger`}
              onSelect={() => removeAll(blockable, name)}
            >
              <MessageSquareX />
              <span>{t('removal:action')}</span>
            </DropdownMenu.Item>
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
