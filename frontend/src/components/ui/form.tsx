import type { ReactNode } from 'react';
import {
  type FieldValues,
  FormProvider,
  type SubmitErrorHandler,
  type UseFormReturn,
} from 'react-hook-form';

interface FormProps<Values extends FieldValues, Input> {
  form: UseFormReturn<Values, unknown, Input>;
  onSubmit: (input: Input) => void;
  onInvalid?: SubmitErrorHandler<Values>;
  className?: string;
  children: ReactNode;
}

/** The fields inside find their value and their error by name. */
export function Form<Values extends FieldValues, Input>({
  form,
  onSubmit,
  onInvalid,
  className = 'grid gap-5',
  children,
}: FormProps<Values, Input>): ReactNode {
  return (
    <FormProvider {...form}>
      <form
        noValidate
        className={className}
        onSubmit={(event) => void form.handleSubmit((input) => onSubmit(input), onInvalid)(event)}
      >
        {children}
      </form>
    </FormProvider>
  );
}
