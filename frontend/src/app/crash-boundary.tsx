import { t } from 'i18next';
import { Component, type ReactNode } from 'react';
import { Button } from '../components/ui/button';
import { CardPage } from '../components/ui/page';

/** Catches a bug, or a part of the app that could not be fetched, before it blanks the page. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <CardPage title={t('crash.title')} intro={t('crash.text')}>
        <Button large tone="primary" onClick={() => location.reload()}>
          {t('crash.reload')}
        </Button>
      </CardPage>
    );
  }
}
