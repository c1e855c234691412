import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Landscape } from '../brand/landscape';

/** Names the browser's tab. */
export function PageTitle({ title }: { title: string }): ReactNode {
  const { t } = useTranslation();
  return <title>{t('pageTitle', { title })}</title>;
}

interface PageProps {
  title: string;
  intro?: string;
  children?: ReactNode;
}

interface BannerProps {
  /** Beside the title, on a page about a person. */
  portrait?: ReactNode;
  /** Badges, under the intro. */
  marks?: ReactNode;
  actions?: ReactNode;
}

/** A working page: a low banner, with its cards laid over the edge. */
export function Page({
  title,
  intro,
  portrait,
  marks,
  actions,
  children,
}: PageProps & BannerProps): ReactNode {
  return (
    <>
      <PageTitle title={title} />
      <div className="night relative isolate bg-navy">
        <Landscape variant="banner" />
        <div className="mx-auto flex max-w-6xl justify-between gap-5 px-4 pt-8 pb-16 max-lg:flex-col sm:px-8 sm:pt-12 sm:pb-22 lg:items-end">
          <div className="flex min-w-0 items-center gap-4 sm:gap-7">
            {portrait}
            <div className="min-w-0">
              <h1 className={portrait ? 'max-w-md text-2xl sm:text-4xl' : 'text-3xl sm:text-5xl'}>
                {title}
              </h1>
              {intro && <p className="mt-2 max-w-xl text-lg text-ink/90">{intro}</p>}
              {marks && <div className="mt-3 flex flex-wrap gap-1.5 empty:hidden">{marks}</div>}
            </div>
          </div>
          {actions && (
            <div className="flex shrink-0 flex-wrap gap-2 max-sm:*:not-only:grow">{actions}</div>
          )}
        </div>
      </div>
      <div className="relative mx-auto -mt-10 grid max-w-6xl grid-cols-1 gap-6 px-4 pb-16 sm:px-8">
        {children}
      </div>
    </>
  );
}

/** A page that holds one message or one short form, on a card in the landscape. */
export function CardPage({ title, intro, children }: PageProps): ReactNode {
  return (
    <div className="relative isolate grid min-h-screenful grid-cols-1 items-start px-4 pt-8 pb-40 sm:items-center sm:px-8 sm:py-12">
      <PageTitle title={title} />
      <Landscape variant="scene" />
      <div className="mx-auto w-full max-w-6xl">
        <div className="panel grid w-full max-w-md grid-cols-1 gap-5 p-6 max-lg:mx-auto sm:p-9">
          <div>
            <h1 className="text-3xl">{title}</h1>
            {intro && <p className="mt-2 text-muted">{intro}</p>}
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}
