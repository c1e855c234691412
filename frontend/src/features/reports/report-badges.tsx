import type { ReportCategory, ReportStatus } from '@coldspot/contracts';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/ui/badge';

const TONES = {
  new: 'accent',
  reviewing: 'caution',
  resolved: 'neutral',
  dismissed: 'neutral',
} as const;

export function StatusBadge({ status }: { status: ReportStatus }): ReactNode {
  const { t } = useTranslation('reports');
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}

export function CategoryBadge({ category }: { category: ReportCategory }): ReactNode {
  const { t } = useTranslation('report');
  const look = category === 'safety_concern' && ({ tone: 'danger', icon: TriangleAlert } as const);
  return <Badge {...look}>{t(`categories.${category}`)}</Badge>;
}
