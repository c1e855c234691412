import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { Toaster } from '../components/ui/toaster';
import { CrashBoundary } from './crash-boundary';
import { PaymentBoundary } from './payment-boundary';
import { queryClient } from './query-client';
import { AppRoutes } from './routes';
import { Shell } from './shell';

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      {/* An input whose value is in the address bar loses keystrokes to a transition. */}
      <BrowserRouter useTransitions={false}>
        {/* For the top bar and the footer. A page has a boundary of its own, which keeps those. */}
        <CrashBoundary>
          <Shell>
            <PaymentBoundary>
              <AppRoutes />
            </PaymentBoundary>
          </Shell>
        </CrashBoundary>
        <Toaster />
      </BrowserRouter>
    </QueryClientProvider>
  );
}
