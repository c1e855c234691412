import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router-dom';

/** As in `infra/nginx/site.conf`. */
const isPaymentPage = (path: string): boolean => /^\/(donate|subscribe)\/*$/i.test(path);

const loadedForPayment = isPaymentPage(location.pathname);

/**
 * A content security policy belongs to a document, and so does a script once it has run. Loading
 * the app anew lets Stripe into the two payment pages, and keeps it out of all the others.
 */
export function PaymentBoundary({ children }: { children: ReactNode }): ReactNode {
  const hasCrossed = isPaymentPage(useLocation().pathname) !== loadedForPayment;
  useEffect(() => {
    if (!hasCrossed) return;
    // The browser would bring back how far the last page was scrolled.
    scrollTo(0, 0);
    location.reload();
  }, [hasCrossed]);
  return hasCrossed ? null : children;
}
